# Frozen: how games of stored format 1 differ from today's. Whatever changes the play of ../classic.yaml must be undone
# here, and test/frozen fails until it is.
extends: classic
setups: null

defaultLists:
  5: [boss, commissioner]
  6: [boss, commissioner]
  7: [boss, mafioso, commissioner, doctor, witness]
  8: [boss, mafioso, commissioner, paranoid]
  9: [boss, mafioso, lawyer, commissioner, doctor, paranoid]
  10: [boss, mafioso, lawyer, commissioner, doctor]
  11: [boss, mafioso, mafioso, commissioner, doctor]
  12: [boss, mafioso, mafioso, lawyer, commissioner, doctor, paranoid]
  13: [boss, mafioso, mafioso, lawyer, commissioner, doctor, witness]
  14: [boss, mafioso, mafioso, lawyer, commissioner, doctor, prosecutor]
  15: [boss, mafioso, mafioso, lawyer, commissioner, doctor, priest, son, maniac]
  16: [boss, mafioso, mafioso, mafioso, lawyer, commissioner, doctor, priest, son]
  17: [boss, mafioso, mafioso, mafioso, lawyer, commissioner, doctor, thief, paranoid, maniac]
  18: [boss, mafioso, mafioso, mafioso, lawyer, commissioner, priest, courtesan, prosecutor, son, witness]
  19: [boss, mafioso, mafioso, mafioso, mafioso, lawyer, commissioner, doctor, priest, witness, maniac]
  20:
    [
      boss,
      mafioso,
      mafioso,
      mafioso,
      mafioso,
      lawyer,
      commissioner,
      doctor,
      paranoid,
      courtesan,
      prosecutor,
      witness,
      maniac,
    ]
