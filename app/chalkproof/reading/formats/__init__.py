"""The file formats that a picture can come in."""
