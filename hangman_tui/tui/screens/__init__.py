"""One screen a file. A screen is given what it shows, and never imports the app."""
