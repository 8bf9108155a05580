"""The files of `static`, as a browser gets them."""
