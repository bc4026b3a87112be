"""What the games' file formats share. `banmen.formats` is the public way in."""
