"""Reading a photo: the detector finds each line, however it bends, and the line is straightened and read."""
