"""The screens. Each is given what it shows, answers with plain data and never imports the app."""
