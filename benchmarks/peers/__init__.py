"""The parts of answers.py: stock LiveKit Agents and Pipecat, the questions, and the means to time and compare.

The two agents run in environments of their own, so `stock` and `journal`, which they share, import nothing of Sayso.
"""
