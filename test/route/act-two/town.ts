import { leaveFor, sail } from '../actions.ts';

export const CONNECTIONS = {
  quay: {
    chandlery: [leaveFor('chandlery')],
    inn: [leaveFor('inn')],
    downs: [leaveFor('downs')],
    village: [sail('Wickmere')],
  },
  chandlery: { quay: [leaveFor('quay')] },
  inn: { quay: [leaveFor('quay')] },
};

export const ARRIVAL = [];
export const LOCKET = [];
export const BOTTLES = [];

export const MOMENTS = {};
