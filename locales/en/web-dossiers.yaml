legend: Chances in per cent, from this viewer’s own evidence. A name opens its file.
out: against the evidence
claimed: has claims
suspect: suspect in that seat’s death
known: known
guise: seen as a guise
guises: Guises
likeliest: Likeliest
suspected: Suspected in the death of
disguised: 'No role fits all the evidence: some of it was a disguise.'
evidence: Evidence
claims: Claims
nothing: Nothing on file yet.
