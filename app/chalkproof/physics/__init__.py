"""Physical quantities, the laws that join them, and the apparatus that they describe."""
