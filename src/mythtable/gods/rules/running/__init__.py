"""The data of an ability in progress, and of the events that abilities hear."""
