"""A mock server that conforms to the contract, with injectable faults. It shares no logic with the rules."""
