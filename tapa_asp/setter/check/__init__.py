"""`check`: is the puzzle sound, and if not, why?"""
