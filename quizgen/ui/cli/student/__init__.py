"""The commands for practising and answering."""
