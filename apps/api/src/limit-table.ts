/** `burst` at once, and then `perMinute`. */
export interface Rate {
  readonly burst: number;
  readonly perMinute: number;
}

const KIB = 1024;

/** Every limit. docs/limits.md states each one, and a test holds the two together. */
export const LIMITS = {
  /** Always in force. */
  sizes: {
    requestBytes: 64 * KIB,
    definitionRequestBytes: 1024 * KIB,
    definitionBytes: 256 * KIB,
    documentTokens: 5000,
    definitions: 200,
    documentFields: 3000,
    identifierLength: 100,
    depth: 20,
    fields: 1000,
    rootFields: 10,
    aliases: 30,
    repeats: 50,
    copies: 2,
    cost: 400_000,
    variableValues: 500,
    nameLength: 32,
    textLength: 1000,
    stringLength: 200,
    listLength: 64,
    rulesetsPerAuthor: 200,
    tokensPerAccount: 20,
    backlogBytes: 1024 * KIB,
    trustedBacklogBytes: 32 * 1024 * KIB,
  },
  /** Always in force. */
  times: {
    handshakeMs: 10_000,
    keepAliveMs: 30_000,
    idleMs: 130_000,
    shutdownMs: 10_000,
  },
  rates: {
    ownWork: { burst: 200, perMinute: 1200 },
    workPerAddress: { burst: 2000, perMinute: 12_000 },
    ownFrames: { burst: 200, perMinute: 1800 },
    framesPerAddress: { burst: 10_000, perMinute: 180_000 },
    ownUpdates: { burst: 2000, perMinute: 12_000 },
    updatesPerAddress: { burst: 50_000, perMinute: 600_000 },
    ownWrites: { burst: 30_000, perMinute: 15_000 },
    writesPerAddress: { burst: 3_000_000, perMinute: 1_000_000 },
    signUpsPerAddress: { burst: 60, perMinute: 1 },
    guessesPerAddress: { burst: 30, perMinute: 5 },
    guessesPerAccount: { burst: 10, perMinute: 2 },
    commandsPerAccount: { burst: 120, perMinute: 600 },
    commandsPerSeatAndPhase: { burst: 200, perMinute: 6 },
    gamesPerAccount: { burst: 30, perMinute: 0.5 },
    gamesPerAddress: { burst: 60, perMinute: 2 },
    publishedGamesPerAccount: { burst: 10, perMinute: 0.25 },
    publishedGamesPerAddress: { burst: 12, perMinute: 0.5 },
    seriesChangesPerAccount: { burst: 60, perMinute: 1 },
    rulesetsPerAccount: { burst: 20, perMinute: 0.5 },
    rulesetsPerAddress: { burst: 30, perMinute: 1 },
    simulationsPerAddress: { burst: 20, perMinute: 10 },
    auditedPerAddress: { burst: 20_000, perMinute: 30_000 },
    newTokensPerAccount: { burst: 30, perMinute: 0.1 },
  } satisfies Record<string, Rate>,
  counts: {
    connectionsPerAddress: 600,
    largeRequestsPerAddress: 8,
    checksPerAddress: 16,
    leansPerAddress: 3,
    ownSockets: 10,
    socketsPerAddress: 200,
    ownSubscriptions: 10,
    subscriptionsPerAddress: 1000,
    subscriptionsPerAccount: 100,
    ownDocuments: 500,
    documentsPerAddress: 8000,
    openGamesPerAccount: 20,
  },
};

export type Limits = typeof LIMITS;
