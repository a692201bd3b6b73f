title: Claim
hint: Everybody hears it. It need not be true.
about: About
myself: Myself
is: Role or side
side: Side
make: Make the claim
made: Your claim is on the wire.
