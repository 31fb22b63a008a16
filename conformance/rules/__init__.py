"""Pure rules: exchanges go in, and violations come out."""
