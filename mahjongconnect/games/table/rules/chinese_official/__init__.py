"""Chinese Official: the Mahjong Competition Rules, with their 81 fan."""
