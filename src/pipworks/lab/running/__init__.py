"""What every kind of run shares: playing games out, workers, the journal and progress."""
