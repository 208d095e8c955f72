import { createContext, useContext } from 'react';
import { type Plan, planFor, smallestSize } from './plan.js';

export const PlanContext = createContext(planFor(smallestSize));

export function usePlan(): Plan {
  return useContext(PlanContext);
}
