"""Sentences and pictures that both front ends show."""
