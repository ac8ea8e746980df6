"""One screen a file. A screen is given what it shows, writes no file and never imports the app."""
