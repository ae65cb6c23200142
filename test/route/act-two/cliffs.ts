import { leaveFor } from '../actions.ts';

export const CONNECTIONS = {
  cliffs: { downs: [leaveFor('downs')], tower: [leaveFor('tower')] },
};

export const CLIFFS = [];

export const MOMENTS = {};
