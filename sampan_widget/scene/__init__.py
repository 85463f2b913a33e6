"""What one viewer sees, as plain JSON."""
