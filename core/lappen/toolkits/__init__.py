"""Rules that several games share: `matching`, `climbing`, `sets` and `ranking`."""
