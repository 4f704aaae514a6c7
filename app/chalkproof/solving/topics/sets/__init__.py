"""Sets: their members, the operations on them and the parameters in them."""
