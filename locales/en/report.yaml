progress: 'Games read: {done, number} of {total, number}'
damaged: '{stream} is left out, since its record is damaged: {why}'
written: 'Wrote {games, plural, one {# game} other {# games}} to {files} in {folder}.'
