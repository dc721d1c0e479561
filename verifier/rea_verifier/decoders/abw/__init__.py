"""ABW documents."""
