"""The effect language: text is parsed to `syntax`, checked into `checked`, and compiled to Python code objects."""
