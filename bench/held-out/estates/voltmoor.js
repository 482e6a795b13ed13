import { change, hex, keep, unitsOf } from '../build.js'

// Each system with its security groups and their administration ports.
const SYSTEMS = {
  bastion: { ssh: 22 },
  metering: { db: 5432, hosts: 22 },
  trading: { db: 1433, desktops: 3389 },
  forecast: { notebooks: 443 },
  outages: { db: 5432 },
  historian: { hosts: 22, console: 8443 },
  crm: { db: 3306 },
}
const ENVS = ['d', 'q', 'p']

// Production has its own VPN pool.
const OLD_POOLS = { d: '172.20.8.0/22', q: '172.20.8.0/22', p: '172.20.16.0/24' }
const NEW_POOLS = { d: '10.212.0.0/22', q: '10.212.0.0/22', p: '10.212.8.0/24' }

function unitOf([system, env], index) {
  const unit = `vm-${env}-${system}`
  const vpc = `vpc-0${hex(unit, 16)}`
  const network = `10.${40 + index}.0.0/16`
  const groupOf = ([label, port]) => {
    const rule = (cidr, description) => ({
      description,
      protocol: 'tcp',
      from_port: port,
      to_port: port,
      cidr_blocks: [cidr],
    })
    const inside = rule(network, 'VPC')
    const [oldVpn, newVpn] = [OLD_POOLS, NEW_POOLS].map(pools => rule(pools[env], 'Staff VPN'))
    if (unit === 'vm-q-trading' && label === 'desktops') newVpn.cidr_blocks = ['0.0.0.0/0']
    const name = `${unit}-${label}`
    return change(
      system === 'bastion' ? `aws_security_group.${label}` : `module.${label}_sg.aws_security_group.this`,
      { id: `sg-0${hex(name, 16)}`, name, vpc_id: vpc, ingress: [inside, oldVpn], tags: { Name: name } },
      { ingress: unit === 'vm-p-outages' ? [inside] : [inside, newVpn] },
    )
  }
  return [
    unit,
    [
      keep('module.vpc.aws_vpc.this[0]', { id: vpc, cidr_block: network, enable_dns_hostnames: true }),
      Object.entries(SYSTEMS[system]).map(groupOf),
      env === 'p' &&
        keep('module.vpc.aws_flow_log.this[0]', {
          id: `fl-0${hex(vpc, 16)}`,
          vpc_id: vpc,
          traffic_type: 'ALL',
        }),
      system === 'bastion' &&
        keep('aws_instance.jump', {
          id: `i-0${hex(network, 16)}`,
          ami: `ami-0${hex('voltmoor', 16)}`,
          instance_type: env === 'p' ? 't3.small' : 't3.micro',
        }),
    ],
  ]
}

export default {
  name: 'voltmoor',
  story: 'An energy supplier points its security groups at the address pools of a new staff VPN.',
  units: unitsOf(
    Object.keys(SYSTEMS).flatMap(system => ENVS.map(env => [system, env])),
    unitOf,
  ),
  odd: {
    'vm-q-trading': {
      address: 'module.desktops_sg.aws_security_group.this',
      why: 'Remote desktop is opened to every address instead of the VPN pool.',
    },
    'vm-p-outages': {
      address: 'module.db_sg.aws_security_group.this',
      why: 'The old VPN rule is removed and the new pool is not allowed in its place.',
    },
  },
}
