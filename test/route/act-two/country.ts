import { leaveFor } from '../actions.ts';

export const CONNECTIONS = {
  downs: { quay: [leaveFor('quay')], marsh: [leaveFor('marsh')], cliffs: [leaveFor('cliffs')] },
  marsh: { downs: [leaveFor('downs')], mill: [leaveFor('mill')] },
};

export const DOWNS = [];
export const MARSH = [];

export const MOMENTS = {};
