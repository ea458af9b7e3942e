"""An author's jobs: finding the faults of a template, and starting a new one."""
