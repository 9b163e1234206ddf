"""What a person can ask for, a module to a subject.

A use case takes the `House` and plain values. It returns values, or raises `Denied` (or the
engine's `Refused`) having changed nothing. It knows no Discord, words or pictures.
"""
