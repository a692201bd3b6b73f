notFound: There is no such series.
organisersOnly: Only the organisers of the series can do that.
founderOnly: Only the founder of the series names its organisers.
founderStays: The founder is always an organiser.
foreignGame: That game is not in this series.
tooManyChanges: A series can be changed {most, number} times at most. Found a new one.
