import { leaveFor } from '../actions.ts';

export const CONNECTIONS = {
  mill: { marsh: [leaveFor('marsh')], millpool: [leaveFor('millpool')] },
};

export const MILL = [];
export const HOOK_SECRETS = [];

export const MOMENTS = {};
