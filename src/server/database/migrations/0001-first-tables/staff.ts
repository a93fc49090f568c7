export const staff = (): string[] => [];
