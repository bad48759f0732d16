"""What a project writes to describe a form. Nothing here acts."""
