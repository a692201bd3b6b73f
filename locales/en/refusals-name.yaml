tooLong: A name may have at most {most} characters.
blank: A name cannot be blank.
invisible: A name cannot hold invisible, control or direction characters.
strayMarks: A name cannot hold loose or piled-up accents.
reserved: A name cannot be that of an erased account.
