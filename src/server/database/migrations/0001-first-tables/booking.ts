export const booking = (): string[] => [];
