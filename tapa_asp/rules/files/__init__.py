"""Single rule files: finding, reading and parsing them."""
