"""Reading a board from a screenshot or a photo. Nothing here is imported until a picture comes, but `files`."""
