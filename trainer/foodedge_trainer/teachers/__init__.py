"""Teachers: a frozen encoder, and a head fitted to the user's classes."""
