TEST_DEVICE void check_cluster(dim3 cluster)
{
  CHECK_EQ(cuda::ptx::get_sreg_clusterid_x(), blockIdx.x / cluster.x);
  CHECK_EQ(cuda::ptx::get_sreg_clusterid_y(), blockIdx.y / cluster.y);
  CHECK_EQ(cuda::ptx::get_sreg_clusterid_z(), blockIdx.z / cluster.z);
  CHECK_EQ(cuda::ptx::get_sreg_nclusterid_x(), gridDim.x / cluster.x);
  CHECK_EQ(cuda::ptx::get_sreg_nclusterid_y(), gridDim.y / cluster.y);
  CHECK_EQ(cuda::ptx::get_sreg_nclusterid_z(), gridDim.z / cluster.z);
  CHECK_EQ(cuda::ptx::get_sreg_cluster_ctaid_x(), blockIdx.x % cluster.x);
  CHECK_EQ(cuda::ptx::get_sreg_cluster_ctaid_y(), blockIdx.y % cluster.y);
  CHECK_EQ(cuda::ptx::get_sreg_cluster_ctaid_z(), blockIdx.z % cluster.z);
  CHECK_EQ(cuda::ptx::get_sreg_cluster_nctaid_x(), cluster.x);
  CHECK_EQ(cuda::ptx::get_sreg_cluster_nctaid_y(), cluster.y);
  CHECK_EQ(cuda::ptx::get_sreg_cluster_nctaid_z(), cluster.z);
  CHECK_EQ(cuda::ptx::get_sreg_cluster_nctarank(), cluster.x * cluster.y * cluster.z);
  // The ISA does not say in which order blocks are ranked.
  CHECK_EQ(cuda::ptx::get_sreg_cluster_ctarank(), RAW_REGISTER_32(cluster_ctarank));
}
