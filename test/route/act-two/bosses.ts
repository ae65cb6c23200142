import { leaveFor } from '../actions.ts';

export const CONNECTIONS = {
  millpool: { mill: [leaveFor('mill')] },
  lantern: { gallery: [leaveFor('gallery')] },
};

export const LURE = [];
export const MERIDIAN = [];

export const MOMENTS = {};
