"""From what comes back to entries in the record, and from those to the answers that count."""
