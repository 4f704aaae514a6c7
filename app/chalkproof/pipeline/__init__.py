"""The stages from a picture to a verdict, and the engines that read and solve for them."""
