"""The one way to run work in other processes: a `Pool`, on this machine or on each machine of a Dask cluster."""
