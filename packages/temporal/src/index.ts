export {
  type ClusterCouncil,
  type ClusterOptions,
  type ClusterResumeOptions,
  type ClusterRunOptions,
  onCluster,
} from "./on-cluster.ts";
export { type CouncilWorkerOptions, workerOptions } from "./worker-options.ts";
