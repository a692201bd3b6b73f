name: English
# For plurals, lists, numbers and dates.
locale: en-GB
