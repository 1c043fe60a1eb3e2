export const CHANNEL_SERVICES = ["slack", "telegram", "email", "discord", "teams"] as const;
export type ChannelService = (typeof CHANNEL_SERVICES)[number];
