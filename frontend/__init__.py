"""What the browser loads: templates, styles and modules."""
