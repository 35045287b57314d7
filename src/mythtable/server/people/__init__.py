"""What people have beyond one table: a profile, its devices and its games."""
