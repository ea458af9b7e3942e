"""The files beside a template or exam file: images, and tables to sample from."""
