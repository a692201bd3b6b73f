# Frozen: how games of stored format 1 differ from today's. Whatever changes the play of ../noir.yaml must be undone
# here, and test/frozen fails until it is.
extends: noir
setups: null

defaultLists:
  7:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 5, from: { officer: 1, criminalist: 2, detective: 2, policeman: 1, vigilante: 4 } }
  8:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 1, from: [genius] }
    - { draw: 5, from: { officer: 1, criminalist: 2, detective: 1, policeman: 1, vigilante: 3 } }
  9:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 7, from: { officer: 3, criminalist: 2, detective: 2, policeman: 3, vigilante: 1 } }
  10:
    - { draw: 2, from: [boss, killer, agent] }
    - { draw: 8, from: { officer: 3, criminalist: 1, detective: 1, policeman: 3, vigilante: 1 } }
  11:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: [genius] }
    - { draw: 7, from: { officer: 1, criminalist: 2, detective: 1, policeman: 1, vigilante: 5 } }
  12:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 9, from: { officer: 2, criminalist: 2, detective: 2, policeman: 1, vigilante: 4 } }
  13:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 10, from: { officer: 2, criminalist: 3, detective: 3, policeman: 2, vigilante: 4 } }
  14:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 11, from: { officer: 2, criminalist: 4, detective: 3, policeman: 2, vigilante: 4 } }
  15:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 12, from: { officer: 3, criminalist: 3, detective: 3, policeman: 3, vigilante: 3 } }
  16:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 13, from: { officer: 4, criminalist: 3, detective: 3, policeman: 4, vigilante: 3 } }
  17:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 14, from: { officer: 5, criminalist: 3, detective: 3, policeman: 5, vigilante: 3 } }
  18:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: [maniac] }
    - { draw: 14, from: { officer: 5, criminalist: 3, detective: 3, policeman: 5, vigilante: 3 } }
  19:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: [joker] }
    - { draw: 15, from: { officer: 6, criminalist: 2, detective: 2, policeman: 6, vigilante: 3 } }
  20:
    - { draw: 3, from: [boss, killer, agent] }
    - { draw: 1, from: [joker] }
    - { draw: 16, from: { officer: 6, criminalist: 2, detective: 2, policeman: 6, vigilante: 3 } }
